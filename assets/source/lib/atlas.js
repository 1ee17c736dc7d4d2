import { packAsync } from "free-tex-packer-core";
import { PNG } from "pngjs";
import { compress, toPng } from "./picture.js";

/** @import {Frames} from "./picture.js" */

/** The packer's own option would resize the frames too. @type {(json: Buffer, scale: number) => Buffer} */
const withScale = (json, scale) => Buffer.from(json.toString().replace('"scale": 1', `"scale": ${scale}`));

/**
 * Packs frames into NAME.json and NAME.png with Free Texture Packer.
 * @param {string} name
 * @param {Frames} frames
 * @param {{height: number, colourStep: number, scale?: number}} options `scale` is pixels to a logical pixel.
 * @returns {Promise<Record<string, Buffer>>} Contents by file name.
 */
export async function packAtlas(name, frames, { height, colourStep, scale = 1 }) {
  const images = Object.entries(frames).map(([path, picture]) => ({
    path,
    contents: toPng(picture, colourStep),
  }));
  const files = await packAsync(images, {
    textureName: name,
    width: 2048,
    height,
    padding: 1,
    extrude: 1,
    allowTrim: true,
    allowRotation: true,
  });
  if (files.length !== 2) throw new Error(`${name}: the frames do not fit on one 2048x${height} page`);
  return Object.fromEntries(
    files.map(({ name: file, buffer }) => [
      file,
      file.endsWith(".png") ? compress(PNG.sync.read(buffer)) : withScale(buffer, scale),
    ]),
  );
}
