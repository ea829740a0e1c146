import { createRoot, type Root } from 'react-dom/client';

export const root: Root = createRoot(document.getElementById('root') as HTMLElement);
