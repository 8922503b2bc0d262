packages:
  - apps/*
  - packages/*
  - packages/games/*
  - tooling

catalog:
  '@storybook/addon-docs': 11.0.5
  '@storybook/react-vite': 11.0.5
  '@types/react': ^19.2.0
  '@types/react-dom': ^19.2.0
  '@react-three/fiber': ^9.8.2
  '@types/three': ^0.188.0
  playwright: 1.66.1
  pure-rand: ^8.4.2
  react: ^19.3.1
  react-dom: ^19.3.1
  storybook: 11.0.5
  three: ^0.188.0
  valibot: ^1.6.0
  vite: 8.4.6
  zustand: ^5.1.1

allowBuilds:
  esbuild: false
