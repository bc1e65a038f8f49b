/** All that reads a recording. It is fetched only when wanted, since none of it is needed to start a mission. */
export { winningRunOf } from '../../recording/winning-run.js';
export { openRecording, originOfFile } from '../storage/recording-files.js';
export { fileFor } from './downloads.js';
export { hashOnReplay, resume } from './resume.js';
