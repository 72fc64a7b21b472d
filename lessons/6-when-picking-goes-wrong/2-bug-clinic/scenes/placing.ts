import type { Model } from '#kit/figure';
import type { Mat4 } from '#picker';

/** Places a model by its matrix alone, as a graded case does. */
export function placedBy(model: Model, worldFromObject: Mat4): Model {
  model.matrixAutoUpdate = false;
  model.matrixWorldNeedsUpdate = true;
  model.matrix.fromArray(worldFromObject);
  return model;
}
