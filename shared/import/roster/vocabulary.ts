import type { Token } from '../../troops/tokens/token';

const LONGEST = 8;
const isGlue = ({ word }: Token): boolean => word === '-' || word === '.' || word === '/';

/** Makes a finder of the longest phrase at a place. Spaces, hyphens, dots and strokes within a phrase do not matter. */
export function phrases<K extends string>(
  table: Record<K, string>,
): (tokens: readonly Token[], start: number) => [meaning: K, end: number] | undefined {
  const meanings = new Map<string, K>();
  const beginnings = new Set<string>();
  for (const meaning of Object.keys(table) as K[]) {
    for (const phrase of table[meaning].replaceAll(' ', '').split(',')) {
      meanings.set(phrase, meaning);
      for (let length = 1; length <= phrase.length; length++) beginnings.add(phrase.slice(0, length));
    }
  }
  return (tokens, start) => {
    let found: [K, number] | undefined;
    let spelt = '';
    for (let at = start; at < start + LONGEST; at++) {
      const token = tokens[at];
      if (token && spelt && isGlue(token)) continue;
      if (!token || !beginnings.has((spelt += token.word))) break;
      const meaning = meanings.get(spelt);
      if (meaning) found = [meaning, at + 1];
    }
    return found;
  };
}

/** What rosters say and lists do not. */
const ROSTER_WORDS = {
  ap: 'ap,aps,pt,pts,point,points,army points,cost,costs',
  equivalents: 'ee,ees,eq,eqs,equiv,equivs,equivalent,equivalents,element equivalent,element equivalents,element equiv',
  elements: 'element,elements,elem,elems,elt,elts,els,base,bases,stand,stands',
  breakPoint:
    'break,breaks,breaking,break point,break points,breaking point,bp,dp,defeat,defeated,demoralised,demoralized,demoralises,demoralizes,demoralisation,demoralization',
  /** DBMM counts these, and DBM does not. */
  morale: 'me,mes,morale equivalents',
  each: 'each,ea,apiece,per element,per base',
  at: 'at',
  total: 'total,totals,tot,sub total,sub totals,sum,=',
  command: 'command,cmd,cmnd,comd,corps',
  unassigned: 'unassigned,unallocated,no command,in no command,not in a command',
  repeat: 'ditto,as above,same again,same as,as before,as previous',
  bound: 'up to,max,maximum,min,minimum,at most,at least,limit',
  limit: 'all 0',
  joiner: '+,&,and,plus,with,over,supported by,backed by',
  including: 'inc,incl,including,includes,of which,one',
  some: 'two,three,four,some,several',
  doubled: 'dbe,dbes,db,double base,double bases,double based,pair,pairs',
  front: 'front rank,front ranks,front row,front element,front elements,1st rank,first rank,(front)',
  rear: 'rr,rear rank,rear ranks,rear row,rear element,rear elements,back rank,back ranks,back row,2nd rank,second rank,(rear),behind above,behind the above,behind them,with above,with the above',
  optional: 'optional',
  chariots: 'ch,lch,hch,chrt,chariot,chariots,chariotry',
  mounted:
    'mtd,mntd,mounted,mounted inf,mounted infantry,on horses,on ponies,on camels,on mules,on donkeys,on horseback,horsed,riding horses,riding ponies,riding camels,riding mules',
  baggage: 'baggage,bg',
  expendables: 'exp,expendable,expendables',
  /** Their figures count no elements. */
  model: 'mm,figs,figures,figs per base,figures per base,figures per element,figures each',
  /** Perhaps a general. */
  leader:
    'commander,leader,cmdr,2ic,second in command,king,queen,prince,duke,emperor,pharaoh,sultan,emir,khan,satrap,consul,strategos,marshal,warlord,chief,chieftain',
  listPrice: 'list price',
  /** They hold one of the words above, and do not mean it. */
  name: 'not allied,not mounted,un mounted,dis mounted,non mounted,chariot runner,chariot runners,chariot guard,chariot guards,chariot crew,chariot crews,baggage guard,baggage guards,command wagon,command post,command element,command stand',
  /** The troops may not be in the army. Struck-out text is among them. */
  untaken:
    "none,nil,out,skipped,didn't,didn’t,at home,not taken,not used,not fielded,not included,unused,omit,omitted,remove,removed,drop,dropped,delete,deleted,cut,cancelled,scrapped,excluded,replaced,swap,swapped,minus,less,without,lost,killed,was,were,previously,spare,spares,option,options,optionally,alternative,alternatives,alternatively,either,maybe,perhaps,possibly,might,would,could,should,tbc,tbd,opponent,opponents,opponent's,absent,gone,sold,benched,binned,ditched,shelved,left behind,rejected,unwanted,dead,destroyed,missing,mislaid,enemy,enemies,wishlist,wish list,to buy,to paint,on order,fewer,next,last time,last year,?,~~,[s],[strike],<s>,<del>,<strike>",
};
export type RosterWord = keyof typeof ROSTER_WORDS;
export const rosterWordAt = phrases(ROSTER_WORDS);
