import { execSync } from 'node:child_process';

/** The system's Chromium, or the one that CHROMIUM names, kept off the network. */
export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? execSync('command -v chromium', { encoding: 'utf8' }).trim(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};
