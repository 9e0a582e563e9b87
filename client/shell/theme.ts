import { type CSSVariablesResolver, createTheme } from '@mantine/core';

const font = '"Inter Variable", system-ui, sans-serif';

export const theme = createTheme({
  fontFamily: font,
  headings: {
    fontFamily: font,
    fontWeight: '620',
    sizes: {
      h1: { fontSize: '1.65rem', lineHeight: '1.25' },
      h2: { fontSize: '1.2rem', lineHeight: '1.3' },
      h3: { fontSize: '1.02rem', lineHeight: '1.4' },
      h4: { fontSize: '0.92rem', lineHeight: '1.4' },
    },
  },
  colors: {
    brand: [
      '#eef8f6',
      '#dcf0ed',
      '#b5e0da',
      '#86cfc5',
      '#5cbdb1',
      '#35a295',
      '#16796f',
      '#0f6b63',
      '#0c5852',
      '#0a4641',
    ],
    dark: [
      '#e3e6e5',
      '#c3c9c7',
      '#a4acaa',
      '#79827f',
      '#3f4644',
      '#333938',
      '#262b2a',
      '#1d2120',
      '#171a19',
      '#111413',
    ],
  },
  primaryColor: 'brand',
  primaryShade: { light: 7, dark: 6 },
  black: '#1c2321',
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Paper: { defaultProps: { radius: 'lg' } },
    Card: { defaultProps: { radius: 'lg', withBorder: true, padding: 'lg' } },
    Badge: {
      defaultProps: { variant: 'light', radius: 'sm' },
      styles: { root: { textTransform: 'none', fontWeight: 600 } },
    },
    Modal: { defaultProps: { centered: true }, styles: { title: { fontWeight: 620, fontSize: '1.1rem' } } },
  },
});

/** Each has a contrast of at least 4.5 as text on the page and on its own tint, and under white text. */
const INKS = {
  red: '#b42323',
  green: '#1f6f37',
  yellow: '#7d5500',
  orange: '#a33f08',
  blue: '#175ea6',
  gray: '#4b5553',
};
const inks = (...suffixes: string[]): Record<string, string> =>
  Object.fromEntries(
    Object.entries(INKS).flatMap(([color, ink]) =>
      suffixes.map((suffix) => [`--mantine-color-${color}-${suffix}`, ink]),
    ),
  );

export const colorVariables: CSSVariablesResolver = () => ({
  variables: {},
  light: {
    ...inks('text', 'light-color', 'filled', 'filled-hover', 'outline'),
    '--banca-page': '#f8f8f5',
    '--banca-line': '#e3e4df',
    '--mantine-color-dimmed': '#5a6462',
    '--mantine-color-placeholder': '#6b7472',
    '--mantine-color-error': INKS.red,
  },
  dark: {
    ...inks('filled', 'filled-hover'),
    '--mantine-color-brand-light': '#173f3b',
    '--mantine-color-brand-light-hover': '#1b4b46',
    '--mantine-color-gray-light': '#333938',
    '--mantine-color-gray-light-hover': '#3f4644',
    '--banca-page': '#171a19',
    '--banca-line': '#333938',
    '--mantine-color-placeholder': '#939b99',
    '--mantine-color-error': '#ff9a9a',
  },
});
