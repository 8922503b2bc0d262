/** What one tab has done to a draft. */
export interface News {
  what: 'stored' | 'deleted';
  family: string;
  id: string;
}

const channel = new BroadcastChannel('pocket-arcade-editor');

export function tellOtherTabs(what: News['what'], { family, id }: Omit<News, 'what'>): void {
  channel.postMessage({ what, family, id } satisfies News);
}

export function listenToOtherTabs(hear: (news: News) => void): void {
  channel.addEventListener('message', ({ data }: MessageEvent<News>) => hear(data));
}
