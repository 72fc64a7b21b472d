/** macOS puts a `._` file of its own beside each real one, with the same ending. */
export function isModelName(name: string): boolean {
  return /\.(gltf|glb|obj|stl|ply)$/i.test(name) && !name.startsWith('._');
}
