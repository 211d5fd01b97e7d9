// roslib's own declarations do not resolve under Node's module rules, so these cover what is used.
declare module 'roslib' {
  export abstract class AbstractTransport {
    emit(event: 'open' | 'close' | 'error', detail: unknown): void;
    protected handleRawMessage(data: unknown): void;
  }

  export class Ros {
    constructor(options: { transportFactory: () => Promise<AbstractTransport> });
    connect(url: string): Promise<void>;
    on(event: 'error', listener: (error: unknown) => void): this;
    once(event: 'connection' | 'close', listener: () => void): this;
    getTopics(answer: (result: unknown) => void, fail: (error: string) => void): void;
  }

  export class Topic<Message> {
    constructor(options: {
      ros: Ros;
      name: string;
      messageType: string | undefined;
      queue_length?: number;
      queue_size?: number;
      reconnect_on_close: boolean;
    });
    subscribe(receive: (message: Message) => void): void;
    publish(message: Message): void;
  }
}
