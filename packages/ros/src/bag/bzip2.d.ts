declare module 'unbzip2-stream/lib/bzip2.js' {
  type BitReader = (count: number) => number;

  const bzip2: {
    array(bytes: Uint8Array): BitReader;
    /** Reads the stream's header, and gives its block size. */
    header(bits: BitReader): number;
    /** Decodes one block, and gives the stream's checksum so far; null at its end. */
    decompress(
      bits: BitReader,
      writeByte: (byte: number) => void,
      block: Int32Array,
      blockSize: number,
      checksum: number,
    ): number | null;
  };
  export default bzip2;
}
