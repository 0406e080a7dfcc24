format: 1
order: 6
topic: {en: Append, fr: La stratégie append}
minutes: 25
requires: [window-edge]
panels: default model tables

quotes:
  shown:
    sql: select sum(fare) from taps
    step: 2
    value: 18
    currency: EUR
  truth:
    sql: select sum(fare) from reference
    step: 2
    value: 14
    currency: EUR
  final_truth:
    sql: select sum(fare) from reference
    value: 22
    currency: EUR
  on_load:
    sql: select sum(fare) from taps
    value: 48
    currency: EUR
  on_event:
    sql: select sum(fare) from taps
    vars: {filter: tapped_at}
    value: 17
    currency: EUR
  on_lookback:
    sql: select sum(fare) from taps
    vars: {filter: lookback}
    value: 45
    currency: EUR
  on_none:
    sql: select sum(fare) from taps
    vars: {filter: everything}
    value: 67
    currency: EUR
  on_ids:
    sql: select sum(fare) from taps
    vars: {filter: new_ids}
    value: 22
    currency: EUR
  deduplicated:
    sql: select sum(fare) from taps_once
    value: 22
    currency: EUR
  card_rows:
    sql: select count(*) from cards
    value: 3
  cards:
    sql: select count(*) from raw.cards
    value: 2
