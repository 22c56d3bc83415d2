// The worker that does one job, with an instance of the module of its own.

self.addEventListener(
  "message",
  ({ data }: MessageEvent<{ module: WebAssembly.Module; request: percorsi.JobRequest }>) => {
    percorsi.initSync({ module: data.module });
    percorsi.doJob(data.request, (report) => self.postMessage(report));
  },
);
