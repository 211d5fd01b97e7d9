export const cellColours = {
  free: { name: 'Free', colour: '#15395a' },
  occupied: { name: 'Occupied', colour: '#707c8e' },
};

export const verdicts = {
  right: { name: 'laid right', sign: '✓', style: 'member' },
  wrong: { name: 'laid wrongly', sign: '✕', style: 'stray' },
  incomplete: { name: 'incomplete', sign: '?', style: 'predicted' },
  unseen: { name: 'not seen yet', sign: '–', style: 'hidden' },
};
