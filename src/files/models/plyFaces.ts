import * as THREE from 'three';
import { vec3, type Vec3 } from '../../picker/vector.ts';
import type { PlyProperty } from './plyHeader.ts';
import { triangulate } from './triangulate.ts';

const CORNERS = /^vertex_ind(ices|ex)$/;
const CHANNEL = /^(diffuse_)?(r|red|g|green|b|blue)$/;

/** A PLY's faces. The loader would cut every quad into a fan, and drop any face with more corners. */
export class PlyFaces {
  /** As many as there can be: corners that lie in a line may need fewer. */
  triangleCount = 0;
  private readonly cornerCounts: number[] = [];
  /** These three run through all the faces: a vertex and two numbers for each corner, three for each face. */
  private readonly vertices: number[] = [];
  private readonly uvs: number[] = [];
  private readonly channels = { r: [] as number[], g: [] as number[], b: [] as number[] };

  static isCorners({ name }: PlyProperty): boolean {
    return CORNERS.test(name);
  }

  /** Takes one property of the next face. */
  add(property: PlyProperty, values: readonly number[]): void {
    const { name, type } = property;
    if (PlyFaces.isCorners(property)) {
      this.cornerCounts.push(values.length);
      this.triangleCount += Math.max(0, values.length - 2);
      for (const vertex of values) this.vertices.push(vertex);
    } else if (name === 'texcoord') {
      for (const value of values) this.uvs.push(value);
    } else {
      const channel = CHANNEL.exec(name)?.[2]?.[0] as 'r' | 'g' | 'b' | undefined;
      const full = type.getter.startsWith('getFloat') ? 1 : type.name === 'ushort' ? 65535 : 255;
      if (channel) this.channels[channel].push((values[0] ?? 0) / full);
    }
  }

  /** Joins the vertices of `points` into these faces' triangles. */
  join(points: THREE.BufferGeometry): THREE.BufferGeometry {
    const { corners, faces } = this.cut(points.getAttribute('position'));
    points.setIndex(corners.map((corner) => this.vertices[corner] ?? 0));
    const { r, g, b } = this.channels;
    const hasUvs = this.uvs.length === 2 * this.vertices.length;
    const hasColours = [r, g, b].every(({ length }) => length === this.cornerCounts.length);
    if (!hasUvs && !hasColours) return points;

    // These differ between the faces that meet at a vertex, so each triangle needs its own three.
    const geometry = points.toNonIndexed();
    if (hasUvs) {
      const uvs = corners.flatMap((corner) => this.uvs.slice(2 * corner, 2 * corner + 2));
      geometry.setAttribute('uv', new THREE.Float32BufferAttribute(uvs, 2));
    }
    if (hasColours) {
      const colour = new THREE.Color();
      const colours = faces.flatMap((face) => {
        colour.setRGB(r[face] ?? 0, g[face] ?? 0, b[face] ?? 0, THREE.SRGBColorSpace);
        return [...colour, ...colour, ...colour];
      });
      geometry.setAttribute('color', new THREE.Float32BufferAttribute(colours, 3));
    }
    return geometry;
  }

  /** For each triangle, three places in `vertices`, and the face that it is cut from. */
  private cut(position: THREE.BufferAttribute | THREE.InterleavedBufferAttribute): {
    corners: number[];
    faces: number[];
  } {
    const pointOf = (vertex: number): Vec3 =>
      vec3(position.getX(vertex), position.getY(vertex), position.getZ(vertex));
    const [corners, faces]: [number[], number[]] = [[], []];
    let start = 0;
    for (const [face, count] of this.cornerCounts.entries()) {
      for (const triangle of triangulate(this.vertices.slice(start, start + count).map(pointOf))) {
        for (const corner of triangle) corners.push(start + corner);
        faces.push(face);
      }
      start += count;
    }
    return { corners, faces };
  }
}
