{% set recent = " where ordered_on >= current_date - 30" %}

select * from (
    {{ audit_helper.compare_queries(
        a_query="select order_id, ordered_on, amount from " ~ ref('orders') ~ recent,
        b_query="select order_id, ordered_on, amount from " ~ source('raw', 'orders') ~ recent
    ) }}
) as summary
where in_a <> in_b
