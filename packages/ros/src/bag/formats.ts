import { decodeLeniently } from '@scenewise/formats';

export type BagFormat = 'ros1' | 'mcap' | 'sqlite' | 'folder' | 'zstd';

/** The kind of bag, from a file's name and first bytes. A ROS 2 folder goes by its metadata.yaml. */
export function bagFormatOf(name: string, head: Uint8Array): BagFormat | undefined {
  const text = decodeLeniently(head);
  if (text.startsWith('#ROSBAG V')) return 'ros1';
  if (text.startsWith('\uFFFDMCAP')) return 'mcap';
  if (text.startsWith('SQLite format 3')) {
    return name.endsWith('.db3') || text.includes('serialization_format') ? 'sqlite' : undefined;
  }
  if (/\.(mcap|db3)\.zstd$/.test(name)) return 'zstd';
  return /^rosbag2_bagfile_information:/m.test(text) ? 'folder' : undefined;
}
