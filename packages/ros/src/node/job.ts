import type { Outgoing } from '../messages.js';
import type { TfTree } from '../tf-tree.js';
import type { FeedMaker } from './feeds.js';
import type { Fault } from './health.js';

/** What a job knows while it is called. */
export interface Turn {
  /** Seconds on the robot's clock. */
  readonly now: number;
  /** Undefined until the job's topics are there. */
  readonly tf?: TfTree;
  /** What is wrong with the input. A job that finds a fault of its own sets it. */
  fault?: Fault;
  /** Whether anybody may be listening to one of the job's `outputs`. */
  isHeard(output: string): boolean;
}

/** Something to do with a robot's messages. What its methods return is published. */
export interface Job<Input> {
  /** What it needs, such as "depth". */
  name: string;
  feed: FeedMaker<Input>;
  /** The types of the topics that it publishes, by their own names. They exist from the start. */
  outputs?: Readonly<Record<string, string>>;
  /** Services with no arguments, by their own names. */
  services?: Readonly<Record<string, () => Outgoing[]>>;
  /** Topics on which it takes text, by their own names. */
  requests?: Readonly<Record<string, (text: string) => Outgoing[]>>;
  handle(input: Input, turn: Turn): Outgoing[];
  /** Called many times a second while no input comes. */
  idle?(turn: Turn): Outgoing[];
  /** Called when the link ends. If the run itself ends it, the messages still go out. */
  end?(turn: Turn): Outgoing[];
}
