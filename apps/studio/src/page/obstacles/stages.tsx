import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { arrows } from '../ui/arrows.js';
import { Legend } from '../ui/legend.js';
import { imageOfLabels, imageOfRgb, Pixels } from '../ui/pixels.js';
import { captionOf } from './captions.js';
import { analysis, stage } from './state.js';

interface Slide {
  name: string;
  /** Pixels, or the address of a chart. */
  image: ImageData | string;
}

/** The stages in order: the range first, and the mask last. */
const slides = computed((): Slide[] => {
  const result = analysis.value;
  if (!result) return [];
  const drawn = result.pictures.map((picture) => ({
    name: picture.name.replace(/^\d+-/, ''),
    image:
      'svg' in picture
        ? `data:image/svg+xml,${encodeURIComponent(picture.svg)}`
        : imageOfRgb(picture),
  }));
  return [...drawn, { name: 'mask', image: imageOfLabels(result, result.mask) }];
});

const shown = computed(
  () =>
    slides.value.find(({ name }) => name === stage.value) ?? slides.value[slides.value.length - 1],
);

function SlideImage({ slide, label }: { slide: Slide; label: string }): VNode {
  return typeof slide.image === 'string' ? (
    <img class="pixels" src={slide.image} alt={label} />
  ) : (
    <Pixels image={slide.image} label={label} />
  );
}

export function StageFigure(): VNode {
  const { title, text, keys } = captionOf(shown.value.name);
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong> {text}
      </figcaption>
      <div class="easel">
        <SlideImage slide={shown.value} label={title} />
      </div>
      <Legend keys={keys} />
    </figure>
  );
}

/** One tab stop; the arrow keys step through the stages. */
export function StageStrip(): VNode {
  const stepByKey = ({ key, currentTarget }: KeyboardEvent): void => {
    const next = slides.value.indexOf(shown.value) + (arrows[key]?.[0] ?? 0);
    const button = (currentTarget as HTMLElement).children.item(next) as HTMLElement | null;
    button?.focus();
  };
  return (
    <div class="strip" role="toolbar" aria-label="Pictures of the stages" onKeyDown={stepByKey}>
      {slides.value.map((slide) => (
        <button
          aria-pressed={slide === shown.value}
          tabIndex={slide === shown.value ? 0 : -1}
          onClick={() => (stage.value = slide.name)}
          onFocus={() => (stage.value = slide.name)}
        >
          <span aria-hidden="true">
            <SlideImage slide={slide} label="" />
          </span>
          {captionOf(slide.name).title}
        </button>
      ))}
    </div>
  );
}
