sources: [account_changes]
faults: [late, update, backdated, retry]
max_late: 2d
run_every: 12h
model: |
  {{ config(
      materialized='incremental',
      incremental_strategy='merge',
      unique_key='account_id',
      merge_update_condition='DBT_INTERNAL_SOURCE.source_ts >= DBT_INTERNAL_DEST.source_ts',
  ) }}

  select account_id, tier, credit, source_ts, _airbyte_extracted_at as extracted_at
  from {{ source('raw', 'account_changes') }}
  {% if is_incremental() %}
  where _airbyte_extracted_at > (select max(extracted_at) from {{ this }})
  {% endif %}
  qualify row_number() over (partition by account_id order by source_ts desc, _airbyte_extracted_at desc) = 1
mutants:
  drop-update-condition:
    "    merge_update_condition='DBT_INTERNAL_SOURCE.source_ts >= DBT_INTERNAL_DEST.source_ts',\n": ""
  mix-clocks: {"where _airbyte_extracted_at": "where source_ts"}
  append-for-merge: {"'merge'": "'append'"}
