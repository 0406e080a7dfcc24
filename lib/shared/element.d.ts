// Importing `lookback/element` defines <lookback-lab>, and exports nothing.
export {};
