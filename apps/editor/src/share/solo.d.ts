/** The element with one title, as the text of a script. The plugin in vite.config.ts makes it. */
declare module 'virtual:solo/*' {
  const script: string;
  export default script;
}
