import { expose } from 'comlink';
import { writeArchive } from './archive.ts';
import { createBatch } from './batch.ts';

const jobs = { ...createBatch(), writeArchive };
export type Jobs = typeof jobs;

expose(jobs);
