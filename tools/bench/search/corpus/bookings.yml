sources: [bookings]
faults: [late, update, soft-delete, moved]
max_late: 20d
model: |
  {{ config(materialized='incremental', incremental_strategy='merge', unique_key='booking_id') }}

  select
      booking_id,
      guests,
      booked_on,
      _fivetran_deleted,
      _fivetran_synced
  from {{ source('raw', 'bookings') }}
  where true
  {% if is_incremental() %}
    and _fivetran_synced >= (select coalesce(max(_fivetran_synced), '1970-01-01') from {{ this }})
  {% endif %}
mutants:
  filter-out-deleted: {"    _fivetran_deleted,\n": "", "where true": "where not _fivetran_deleted"}
  add-key-column: {"'booking_id')": "['booking_id', 'booked_on'])"}
  freeze-column: {"'booking_id')": "'booking_id',\n    merge_exclude_columns=['booked_on'])"}
