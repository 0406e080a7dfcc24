# The source tables of the corpus. A column is [type, content]. The content is one of:
#   key, event, updated, arrival, deleted   a role; `event` is when the row was created
#   number                                  any amount
#   a list                                  one of these values
#   {refers: TABLE}                         the key of a row of that table, if the model reads it; else a small number
# A table holds current rows, unless it has `shape: log`.

orders:
  columns:
    order_id: [integer, key]
    customer_id: [integer, {refers: customers}]
    status: [varchar, [placed, shipped, returned]]
    amount: ["decimal(10, 2)", number]
    ordered_at: [timestamp, event]
    updated_at: [timestamp, updated]
    _loaded_at: [timestamp, arrival]

customers:
  columns:
    customer_id: [integer, key]
    country: [varchar, [FR, DE, US, JP]]
    updated_at: [timestamp, updated]
    _loaded_at: [timestamp, arrival]

order_items:
  columns:
    item_id: [bigint, key]
    product_id: [integer, {refers: products}]
    quantity: [integer, number]
    created_at: [timestamp, event]
    ingested_at: [timestamp, arrival]

products:
  columns:
    product_id: [integer, key]
    price_cents: [integer, number]
    created_at: [timestamp, event]
    ingested_at: [timestamp, arrival]

subscriptions:
  columns:
    subscription_id: [integer, key]
    plan: [varchar, [free, team, enterprise]]
    seats: [integer, number]
    started_at: [timestamp, event]
    modified_at: [timestamp, updated]

events:
  columns:
    event_id: [bigint, key]
    user_id: [integer, [1, 2, 3, 4, 5]]
    event_name: [varchar, [view, click, purchase]]
    event_at: [timestamp, event]
    received_at: [timestamp, arrival]

readings:
  columns:
    reading_id: [bigint, key]
    sensor: [varchar, [north, south]]
    millivolts: [integer, number]
    measured_at: [timestamp, event]

page_views:
  columns:
    id: [bigint, key]
    url: [varchar, [/, /Pricing, /docs]]
    ts: [timestamp, event]

sales:
  columns:
    sale_id: [integer, key]
    store: [varchar, [lyon, lille, nice]]
    cents: [integer, number]
    sale_date: [date, event]

clicks:
  columns:
    click_id: [bigint, key]
    campaign: [varchar, [spring, brand]]
    cost_cents: [integer, number]
    clicked_at: [timestamp, event]

invoices:
  columns:
    invoice_id: [integer, key]
    currency: [varchar, [EUR, USD]]
    total: ["decimal(12, 2)", number]
    issued_at: [timestamp, event]

ticket_log:
  shape: log
  columns:
    ticket_id: [integer, key]
    state: [varchar, [open, pending, solved]]
    priority: [integer, [1, 2, 3]]
    changed_at: [timestamp, updated]
    synced_at: [timestamp, arrival]

account_changes:
  shape: log
  columns:
    account_id: [integer, key]
    tier: [varchar, [basic, plus, pro]]
    credit: [integer, number]
    source_ts: [timestamp, updated]
    _airbyte_extracted_at: [timestamp, arrival]

bookings:
  columns:
    booking_id: [integer, key]
    guests: [integer, [1, 2, 3, 4]]
    booked_on: [date, event]
    updated_at: [timestamp, updated]
    _fivetran_deleted: [boolean, deleted]
    _fivetran_synced: [timestamp, arrival]

payments:
  columns:
    payment_id: [integer, key]
    wallet_id: [integer, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]]
    cents: [integer, number]
    paid_at: [timestamp, event]
    loaded_at: [timestamp, arrival]

claims:
  columns:
    claim_id: [integer, key]
    billed: ["decimal(10, 2)", number]
    service_date: [date, event]

shipments:
  columns:
    shipment_id: [integer, key]
    carrier: [varchar, [dhl, ups]]
    grams: [integer, number]
    shipped_at: [timestamp, event]

expenses:
  columns:
    expense_id: [integer, key]
    category: [varchar, [travel, meals, software]]
    cents: [integer, number]
    spent_at: [timestamp, event]
