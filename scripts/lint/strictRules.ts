// The rules that we ask for on top of the linter's "correctness" category.
import type { DummyRuleMap } from 'oxlint';

const set = (level: 'error' | 'off', plugin: string, names: string): DummyRuleMap =>
  Object.fromEntries(names.split(/\s+/).map((name) => [`${plugin}/${name}`, level]));

/** The category has these, but without type annotations they can only guess. */
const NEED_TYPES = `await-thenable no-base-to-string no-floating-promises no-implied-eval
  no-meaningless-void-operator no-misused-spread no-unsafe-unary-minus restrict-template-expressions
  unbound-method`;

export const FOR_ALL_CODE: DummyRuleMap = {
  ...set(
    'error',
    'eslint',
    `no-array-constructor no-case-declarations no-empty no-fallthrough no-prototype-builtins
    no-regex-spaces no-unexpected-multiline no-useless-assignment no-useless-constructor
    prefer-const prefer-rest-params prefer-spread preserve-caught-error`,
  ),
  ...set(
    'error',
    'typescript',
    `no-dynamic-delete no-empty-object-type no-explicit-any no-extraneous-class no-invalid-void-type
    no-namespace no-non-null-asserted-nullish-coalescing no-non-null-assertion no-require-imports
    no-unnecessary-type-constraint no-unsafe-function-type unified-signatures`,
  ),
  ...set('off', 'typescript', `${NEED_TYPES} require-array-sort-compare`),
  'typescript/ban-ts-comment': ['error', { minimumDescriptionLength: 10 }],
};

const ONLY_STRINGS = {
  allowAny: false,
  allowBoolean: false,
  allowNullish: false,
  allowRegExp: false,
};

/** Tests have no type annotations, so these are for the source. */
export const FOR_TYPED_CODE: DummyRuleMap = {
  ...set(
    'error',
    'typescript',
    `${NEED_TYPES} no-confusing-void-expression no-deprecated no-generated-empty-object-type no-misused-promises
    no-unnecessary-boolean-literal-compare no-unnecessary-condition no-unnecessary-template-expression
    no-unnecessary-type-arguments no-unnecessary-type-assertion no-unnecessary-type-conversion
    no-unnecessary-type-parameters no-unsafe-argument no-unsafe-assignment no-unsafe-call
    no-unsafe-enum-comparison no-unsafe-member-access no-unsafe-return only-throw-error
    prefer-promise-reject-errors prefer-reduce-type-parameter prefer-return-this-type
    related-getter-setter-pairs require-await use-unknown-in-catch-callback-variable`,
  ),
  'eslint/no-var': 'error',
  'typescript/explicit-function-return-type': ['error', { allowExpressions: true }],
  'typescript/restrict-plus-operands': ['error', { ...ONLY_STRINGS, allowNumberAndString: false }],
  'typescript/restrict-template-expressions': ['error', { ...ONLY_STRINGS, allowNumber: false }],
  'typescript/return-await': ['error', 'error-handling-correctness-only'],
};
