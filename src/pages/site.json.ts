/** Tells `picklab serve` which base path this build expects. */
export function GET(): Response {
  return Response.json({ base: import.meta.env.BASE_URL });
}
