import type { Assignment } from '../assignment/format.ts';

export const LAUNCH_PAGE = 'launch/index.html';

/** XML cannot hold most control characters, or half a surrogate pair, even escaped. */
function asText(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[<>&"']/g, (mark) => `&#${String(mark.charCodeAt(0))};`);
}

/** Its identifiers follow from the assignment's, so that an LMS keeps students' scores when a new edition is uploaded. */
export function manifestOf({ id, title }: Assignment, fileNames: readonly string[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="picklab-${id}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2"
  xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata>
    <schema>ADL SCORM</schema>
    <schemaversion>1.2</schemaversion>
  </metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${asText(title)}</title>
      <item identifier="assignment" identifierref="site">
        <title>${asText(title)}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="site" type="webcontent" adlcp:scormtype="sco" href="${LAUNCH_PAGE}">
${fileNames.map((name) => `      <file href="${asText(encodeURI(name))}"/>`).join('\n')}
    </resource>
  </resources>
</manifest>
`;
}
