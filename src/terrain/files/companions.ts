// A PNG beside a model is that model's texture. Read as heights it would look like a success.

const MODEL =
  /\.(gltf|glb|obj|stl|ply|fbx|dae|3ds|3dm|3mf|abc|amf|b3d|blend|c4d|dwg|dxf|ifc|ige?s|lwo|m[ab]|max|md[23l]|off|pm[dx]|skp|smd|ste?p|usd[acz]?|vox|vrml?|wrl|x|x3d|ztl)$/i;
/** Sites that offer models often pack the model once more, beside its textures. */
const SIGN_OF_A_MODEL = /\.(mtl|bin|zip|rar|7z)$/i;

/** The model among these files, in any format. */
export function modelAmong(names: readonly string[]): string | undefined {
  return names.find((name) => MODEL.test(name));
}

/** The file that shows that `name` is a texture and no heightmap, if there is one. */
export function ownerOfTexture(name: string, others: readonly string[]): string | undefined {
  if (!/\.png$/i.test(name)) return undefined;
  return modelAmong(others) ?? others.find((other) => SIGN_OF_A_MODEL.test(other));
}
