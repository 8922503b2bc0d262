/** `npm start` serves the editor on a port of its own, and `npm run build` puts it beside the catalog. */
export const EDITOR: string = import.meta.env.DEV ? 'http://127.0.0.1:5173/' : '../editor/';
