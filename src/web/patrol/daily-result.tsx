import type { JSX } from 'preact';
import type { LegResult } from '../../campaign/leg-result.js';
import { addressWith } from '../site.js';
import { resultToPaste } from './daily.js';
import { linkTo, Paste } from './paste.js';

export const DailyResult = ({ date, result }: { date: string; result: LegResult }): JSX.Element => (
  <Paste text={resultToPaste(date, result, linkTo(addressWith({ today: date })))} />
);
