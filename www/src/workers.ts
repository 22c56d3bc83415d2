// Keeps one worker for each request that the session's status lists, and passes on what becomes of it.
import { onStop } from "./guard";
import { status, watch } from "./session";

/** The session never gives the same number to two requests of one kind. */
type Numbered = { number: number };

export interface WorkerKind<WorkerRequest extends Numbered, Message> {
  /** The requests that should have a worker now. */
  requests(status: percorsi.Status): WorkerRequest[];
  script(request: WorkerRequest): string | Promise<string>;
  /** What a new worker is sent. */
  firstMessage(request: WorkerRequest): unknown | Promise<unknown>;
  onMessage(request: WorkerRequest, message: Message): void;
  /** The worker could not be started, or has died. */
  onFailure(request: WorkerRequest): void;
  /** Gives a worker that runs this script. By default it is a new one. */
  takeWorker?(script: string): Worker;
  /** For workers that report often: how long one may be silent, and what to do after that. */
  silence?: { seconds: number; onTooLong(request: WorkerRequest): void };
}

/** Making a Blob of a script takes longer than starting its worker, so each script gets one that lasts. */
const addresses = new Map<string, string>();

/** From a file, only a classic script in a Blob can be a worker. */
export function startWorker(script: string): Worker {
  const address = addresses.get(script) ?? URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  addresses.set(script, address);
  return new Worker(address);
}

/** The worker of one request. */
class Supervised<WorkerRequest extends Numbered, Message> {
  private worker: Worker | undefined;
  private watchdog: number | undefined;
  private silentSeconds = 0;
  private hasEnded = false;

  constructor(
    private readonly kind: WorkerKind<WorkerRequest, Message>,
    private readonly request: WorkerRequest,
  ) {}

  async start(): Promise<void> {
    try {
      const [script, message] = await Promise.all([
        this.kind.script(this.request),
        this.kind.firstMessage(this.request),
      ]);
      if (!this.hasEnded) this.launch(script, message);
    } catch (error) {
      console.error(error);
      // The session may answer a failure with another request, so the browser gets a turn in between.
      setTimeout(() => this.fail());
    }
  }

  /** Ending a worker is what cancels its work, and what gives its memory back. */
  end(): void {
    this.hasEnded = true;
    clearInterval(this.watchdog);
    this.worker?.terminate();
  }

  private launch(script: string, firstMessage: unknown): void {
    this.worker = (this.kind.takeWorker ?? startWorker)(script);
    this.worker.addEventListener("message", ({ data }) => this.receive(data));
    this.worker.addEventListener("messageerror", () => this.fail());
    this.worker.addEventListener("error", (event) => {
      // Left alone, the error would reach the page as if it were the page's own.
      event.preventDefault();
      this.fail();
    });
    this.worker.postMessage(firstMessage);
    this.startWatchdog();
  }

  private startWatchdog(): void {
    const { silence } = this.kind;
    if (!silence) return;
    // Seconds are counted one by one, so that the time that a computer has slept does not count.
    this.watchdog = setInterval(() => {
      this.silentSeconds++;
      if (this.silentSeconds > silence.seconds) silence.onTooLong(this.request);
    }, 1000);
  }

  private receive(message: Message): void {
    if (this.hasEnded) return;
    this.silentSeconds = 0;
    this.kind.onMessage(this.request, message);
  }

  private fail(): void {
    if (!this.hasEnded) this.kind.onFailure(this.request);
  }
}

export function superviseWorkers<WorkerRequest extends Numbered, Message>(
  kind: WorkerKind<WorkerRequest, Message>,
): void {
  const workers = new Map<number, Supervised<WorkerRequest, Message>>();

  function keepOnly(requests: WorkerRequest[]): void {
    for (const [number, worker] of workers) {
      if (requests.some((request) => request.number === number)) continue;
      worker.end();
      workers.delete(number);
    }
    for (const request of requests) {
      if (workers.has(request.number)) continue;
      const worker = new Supervised(kind, request);
      workers.set(request.number, worker);
      worker.start();
    }
  }

  onStop(() => keepOnly([]));
  watch(
    (status) => kind.requests(status).map((request) => request.number),
    () => keepOnly(kind.requests(status())),
  );
}
