export const bytesOf = (...parts) =>
  new Uint8Array(
    Buffer.concat(
      parts.map((part) =>
        typeof part === 'string'
          ? Buffer.from(part, 'latin1')
          : Buffer.from(part.buffer, part.byteOffset, part.byteLength),
      ),
    ),
  );

export const bigEndian = (values) => {
  const bytes = Buffer.from(values.slice().buffer);
  return bytes[`swap${8 * values.BYTES_PER_ELEMENT}`]();
};
