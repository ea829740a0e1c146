import { useState, type ReactElement } from 'react';
import { navigate } from 'wouter/use-hash-location';
import { LIMITS } from '@shared/campaign/constants';
import { sentence } from '@shared/base/words';
import type { Player, PlayerDetails } from '@shared/campaign/campaign-schema';
import { listFault, PLAIN_DBA_LIST, spareColour } from '@shared/campaign/realms/realms';
import { LONGEST_ADDRESS } from '@shared/campaign/reports/post';
import { parseList } from '@shared/lists/read/parse-list';
import { useShelf } from '../../storage/lists';
import { Checkbox, Field, Select, TextField } from '../../ui/fields';
import { NumberField } from '../../ui/NumberField';
import { useOpenCampaign } from '../context';
import { EventDialog, type Closable } from '../parts/EventDialog';
import { knowsRealm } from '@shared/campaign/map/sight';
import { inForce, uses } from '@shared/campaign/rules/switches';

const detailsOf = ({
  name,
  realm,
  colour,
  charisma,
  list,
  sameChoices,
  briefing,
  email,
}: PlayerDetails): PlayerDetails => ({
  name: name.trim(),
  realm: realm.trim(),
  colour,
  charisma,
  list,
  sameChoices,
  // An empty one takes the place of one that has been deleted.
  ...(briefing !== undefined && { briefing: briefing.trim() }),
  ...(email !== undefined && { email: email.trim() }),
});

export function PlayerDialog({ player, onClose }: Closable & { player?: Player }): ReactElement {
  const { campaign, session, path, viewer } = useOpenCampaign();
  const dba = campaign.game === 'DBA';
  const rival = player !== undefined && !knowsRealm(viewer, player.id);
  const shelf = (useShelf() ?? []).filter(({ game }) => game === campaign.game);
  const [draft, setDraft] = useState<PlayerDetails>(
    player ?? {
      name: '',
      realm: '',
      colour: spareColour(campaign),
      charisma: 3,
      list: dba ? PLAIN_DBA_LIST : null,
      sameChoices: false,
    },
  );
  const [crowns, setCrowns] = useState(uses(campaign, 'crowns') ? 100 : 0);
  const change = (changes: Partial<PlayerDetails>): void => setDraft({ ...draft, ...changes });
  const details = detailsOf(draft);
  const { list } = draft;
  const shelved = shelf.find(({ text }) => text === list?.text);
  const own = dba
    ? 'None: use the list typed below'
    : list && !shelved
      ? `${parseList(list.text).name} (the campaign’s copy)`
      : 'None';
  const fault = listFault(campaign, list);
  const pick = (id: string): void => {
    const chosen = shelf.find((one) => one.id === id);
    change({ list: chosen ? { id, text: chosen.text } : dba ? list : null });
  };
  const showNewcomer = (): void => navigate(path('realms', session.present.campaign.players.at(-1)?.id));
  return (
    <EventDialog
      title={player ? player.realm : 'Add a player'}
      action={player ? 'Save' : 'Add'}
      event={
        player
          ? { type: rival ? 'editRival' : 'editPlayer', id: player.id, details }
          : { type: 'join', details, crowns }
      }
      quiet
      onDone={player ? undefined : showNewcomer}
      onClose={onClose}
    >
      <div className="fields">
        <TextField
          label="Realm"
          value={draft.realm}
          onChange={(realm) => change({ realm })}
          maxLength={LIMITS.name}
          data-autofocus
        />
        <TextField label="Player" value={draft.name} onChange={(name) => change({ name })} maxLength={LIMITS.name} />
      </div>
      <TextField
        label="Mail address"
        value={draft.email ?? ''}
        onChange={(email) => change({ email })}
        maxLength={LONGEST_ADDRESS}
      />
      <div className="fields campaign-thirds">
        <TextField label="Colour" type="color" value={draft.colour} onChange={(colour) => change({ colour })} />
        {uses(campaign, 'charisma') && (
          <NumberField
            label="Charisma"
            value={draft.charisma}
            range={[0, LIMITS.charisma]}
            onChange={(charisma) => change({ charisma })}
          />
        )}
        {!player && uses(campaign, 'crowns') && (
          <NumberField
            label="Opening crowns"
            value={crowns}
            range={[-LIMITS.crowns, LIMITS.crowns]}
            onChange={setCrowns}
          />
        )}
      </div>
      {rival && (
        <p className="muted">
          Its list and briefing are secret. To change them, make {player.realm} the keeper under Settings.
        </p>
      )}
      {!rival && (shelf.length > 0 || !dba) && (
        <Select
          label="List from the library"
          value={shelved?.id ?? ''}
          options={[['', own], ...shelf.map(({ id, name }) => [id, name] as const)]}
          onChange={pick}
        />
      )}
      {!rival && dba && (
        <>
          <Field label="DBA list, in order">
            <textarea
              rows={3}
              value={list?.text}
              onChange={({ target }) => change({ list: { id: null, text: target.value } })}
            />
          </Field>
          {fault && <p className="bad">{sentence(fault.reason)}</p>}
          {!inForce(campaign, 'elements') && (
            <Checkbox
              label="Extra elements must repeat the same choices"
              hint="An army of over 1,200 points goes through its list a second time. Tick this if it may not choose differently then."
              checked={draft.sameChoices}
              onChange={(sameChoices) => change({ sameChoices })}
            />
          )}
        </>
      )}
      {!rival && (
        <Field label="Briefing, for this player alone">
          <textarea
            rows={3}
            value={draft.briefing ?? ''}
            maxLength={LIMITS.briefing}
            onChange={({ target }) => change({ briefing: target.value })}
          />
        </Field>
      )}
    </EventDialog>
  );
}
