import { render } from 'preact';
import './base.css';
import { Menu } from './menu.js';
import { MissionPage, openMission } from './mission.js';

const query = new URLSearchParams(location.search);
const mission = query.get('mission');
const folder = new URL('missions/', location.href).href;

render(
  mission === null ? (
    <Menu folder={folder} />
  ) : (
    <MissionPage phase={openMission({ folder, mission, seed: query.get('seed'), deal: query.get('deal') })} />
  ),
  document.getElementById('app') ?? document.body,
);
