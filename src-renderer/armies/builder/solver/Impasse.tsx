import type { ReactElement } from 'react';
import type { Explanation } from '@shared/solver/explain';
import './solver.css';

export const Impasse = ({ summary, details }: Explanation): ReactElement => (
  <div className="banner impasse" role="alert">
    <strong>{summary}</strong>
    <ul>
      {details.map((detail, index) => (
        <li key={index}>{detail}</li>
      ))}
    </ul>
  </div>
);
