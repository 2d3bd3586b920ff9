// Runs the chosen workloads for each of their peers, one at a time.
import { launchBrowser, runJob } from './browser.mjs';
import { runGensim, writeCorpus } from './gensim.mjs';
import { line } from './line.mjs';
import { selectJobs } from './plan.mjs';
import { startServer } from './server.mjs';

export async function* measurePeers(names) {
  const jobs = selectJobs(names);
  if (jobs.some((job) => job.workload === 'skipgram')) writeCorpus();
  const browser = await launchBrowser();
  const server = await startServer();
  console.error(`Chromium ${browser.version()}, ${jobs.length} jobs`);
  try {
    for (const job of jobs) yield await line(job, () => (job.native ? runGensim() : runJob(browser, server.origin, job)));
  } finally {
    await browser.close();
    server.close();
  }
}
