import { findProgram } from './programs.js';

/** The system's Chromium, or the one that CHROMIUM names, kept off the network. */
export const launchOptions = {
  executablePath: findProgram('CHROMIUM', 'chromium'),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
