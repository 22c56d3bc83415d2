// The worker that does one job, with an instance of the module of its own.

self.addEventListener(
  "message",
  ({ data }: MessageEvent<{ module: WebAssembly.Module; order: percorsi.JobRequest }>) => {
    percorsi.initSync({ module: data.module });
    percorsi.doJob(data.order, (report) => self.postMessage(report));
  },
);
