// What `lookback/element` is on a server, where there is no document to define an element in.
export {};
