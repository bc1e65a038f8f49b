/** A worker thread's entry. */
import { workerData } from 'piscina';
import { loadSource, type MissionSource } from '../../content/read/source.js';
import { doJob, type Job } from '../../explore/jobs.js';

const { mission } = loadSource(workerData as MissionSource, null);

export default (job: Job): unknown => mission && doJob(mission, job);
