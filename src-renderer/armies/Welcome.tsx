import { BookOpen, ChevronRight } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-hash-location';
import { IMPORT_PATH, openFiles } from '../app/open-files';
import { startNewArmy } from '../shelf/new-army-request';
import { useAwaited } from '../storage/awaited';
import { readKept } from '../storage/kept';
import { chooseFiles } from '../ui/files';
import { askScreen } from '../ui/requests';
import { FeaturedLists } from './FeaturedLists';
import { ArmyPicture, CardsPicture, MapPicture } from './welcome-pictures';
import './welcome.css';

type Start = [name: string, hint: string, run: () => void];

interface UseProps {
  title: string;
  picture: ReactNode;
  starts: Start[];
  /** Its page of the manual. */
  guide: string;
  children: ReactNode;
}

function Use({ title, picture, starts, guide, children }: UseProps): ReactElement {
  return (
    <section className="panel welcome-use" aria-label={title}>
      {picture}
      <h3>{title}</h3>
      <p className="muted">{children}</p>
      <ul>
        {starts.map(([name, hint, run]) => (
          <li key={name}>
            <button type="button" onClick={run}>
              <strong>{name}</strong> <small className="muted clip">{hint}</small>
              <ChevronRight size={16} />
            </button>
          </li>
        ))}
      </ul>
      <Link href={`/manual/${guide}`} aria-label={`Read the guide: ${title}`}>
        <BookOpen size={15} />
        Read the guide
      </Link>
    </section>
  );
}

const ARMY_STARTS: Start[] = [
  ['Pick a list', 'Starter lists for DBM and DBA', () => startNewArmy()],
  ['Add your list book', 'Drop its PDF or photographs here', () => chooseFiles(openFiles)],
  ['Paste a roster', 'An army that you have already written', () => navigate(IMPORT_PATH)],
];

const CARD_STARTS: Start[] = [
  ['Print a game pack', 'All that a game needs, in one file', () => askScreen('/cards', 'pack')],
  ['Print a play sheet', 'The whole game on one sheet', () => askScreen('/cards', 'play')],
  ['Print reference cards', 'To cut out and keep in your hand', () => askScreen('/cards', 'cards')],
];

const CAMPAIGN_STARTS: Start[] = [
  ['Play a scenario', 'Its map and armies are ready', () => askScreen('/campaigns', 'scenario')],
  ['Start your own', 'With your own players, map and rules', () => askScreen('/campaigns', 'new')],
  ['Explore the sample', 'A campaign that is three turns in', () => askScreen('/campaigns', 'sample')],
];

const latestCampaign = async (): Promise<{ id: string; name: string } | undefined> =>
  (await readKept((await import('../campaigns/records')).campaigns))[0];

/** The library before it has any army. One who only runs campaigns is offered the way back to the latest. */
export function Welcome(): ReactElement {
  const [loading] = useState(latestCampaign);
  const campaign = useAwaited(loading)?.value;
  const campaignStarts: Start[] = campaign
    ? [
        ['Carry on with your campaign', campaign.name, () => navigate(`/campaigns/${campaign.id}`)],
        ...CAMPAIGN_STARTS.slice(0, -1),
      ]
    : CAMPAIGN_STARTS;
  return (
    <div className="page-body welcome">
      <div>
        <h2>Welcome to Strategikon</h2>
        <div className="welcome-uses">
          <Use title="Build an army" picture={<ArmyPicture />} starts={ARMY_STARTS} guide="guides-armies">
            Your army is priced, and checked against its list, as you type.
          </Use>
          <Use title="Print cards" picture={<CardsPicture />} starts={CARD_STARTS} guide="guides-cards">
            Moves, factors and outcomes for the table. You need no army.
          </Use>
          <Use title="Start a campaign" picture={<MapPicture />} starts={campaignStarts} guide="guides-campaigns">
            For a club or for one player. The app works out each turn.
          </Use>
        </div>
        <FeaturedLists />
        <p className="muted welcome-note">
          Strategikon and its starter lists are unofficial. You need the DBM or DBA rule book to play.
        </p>
      </div>
    </div>
  );
}
