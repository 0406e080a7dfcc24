# All shipments are made up. The French is model-written. Fivetran's rules are documented, not recorded.
format: 1
title: {en: Catch what the loader lets through, fr: Arrêter ce que le chargeur laisse passer}

focus:
  model: shipments
  row: {en: "Shipment {shipment_id}", fr: "L’envoi {shipment_id}"}

figures:
  - label: {en: Shipments in the table, fr: Envois dans la table}
    sql: select count(*) from shipments
    name: all
  - label: {en: Those with a weight, fr: Ceux qui ont un poids}
    sql: select count(grams) from shipments
    should_equal: all

pictures:
  - kind: loads

steps:
  - name: {en: First load, fr: Premier chargement}
    at: 2026-10-15 23:00:00
    load: &sync
      table: raw.shipments
      from: steps/first.jsonl
      mode: merge
      key: shipment_id
      contract: {tool: fivetran, schema_changes: allow_all}
    dbt: build

  - name: {en: A new column, fr: Une nouvelle colonne}
    at: 2026-10-16 23:00:00
    load: {<<: *sync, from: steps/new-column.jsonl}
    dbt: build

  - name: {en: A weight as text, fr: Un poids en texte}
    at: 2026-10-17 23:00:00
    load: {<<: *sync, from: steps/text.jsonl}
    dbt: build
    reference: |
      shipment_id,grams
      1,1200
      2,350
      3,800
      4,500
      5,2000

  - name: {en: The source mends the weight, fr: La source corrige le poids}
    hidden: true
    at: 2026-10-18 23:00:00
    load: {<<: *sync, from: steps/text-mended.jsonl}
    dbt: build

  - name: {en: The column is renamed, fr: La colonne est renommée}
    hidden: true
    at: 2026-10-19 23:00:00
    load: {<<: *sync, from: steps/renamed.jsonl}
    dbt: build

  - name: {en: The old name is back, fr: L’ancien nom revient}
    hidden: true
    at: 2026-10-20 23:00:00
    load: {<<: *sync, from: steps/renamed-mended.jsonl}
    dbt: build

  - name: {en: Another text, fr: Un autre texte}
    hidden: true
    at: 2026-10-21 23:00:00
    load: {<<: *sync, from: steps/other-text.jsonl}
    dbt: build
