import type { APIContext } from 'astro';
import { sampleFiles } from '../../../course/sample/sampleFiles.ts';

interface Props {
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export async function getStaticPaths(): Promise<{ params: { file: string }; props: Props }[]> {
  return Object.entries(await sampleFiles()).map(([file, bytes]) => ({
    params: { file },
    props: { bytes },
  }));
}

export function GET({ props }: APIContext<Props>): Response {
  return new Response(props.bytes);
}
