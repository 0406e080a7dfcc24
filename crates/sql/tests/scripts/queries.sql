create table sales (id integer, shop varchar, qty integer, price decimal(8, 2), sold_on date);
insert into sales values (1, 'quay', 2, 3.50, '2026-01-31'), (2, 'quay', null, 0.10, '2026-02-01'),
    (3, 'mill', 5, 1.25, '2026-02-03'), (4, null, -1, null, null);
create table shops as select * from (values ('quay', 'east'), ('yard', 'west'), (null, 'none')) t (shop, side)

-- Money stays exact, and null is a group of its own.
select shop, count(*), sum(qty * price) as revenue, avg(qty) as mean from sales group by all order by 1
----
shop VARCHAR | count_star() BIGINT | revenue DECIMAL(38,2) | mean DOUBLE
mill | 1 | 6.25 | 5.0
quay | 2 | 7.00 | 2.0
NULL | 1 | NULL | -1.0

-- A null key matches nothing, and `using` merges its column.
select * exclude (price, sold_on) from sales full join shops using (shop) order by id, side
----
id INTEGER | shop VARCHAR | qty INTEGER | side VARCHAR
1 | quay | 2 | east
2 | quay | NULL | east
3 | mill | 5 | NULL
4 | NULL | -1 | NULL
NULL | NULL | NULL | none
NULL | yard | NULL | west

-- A correlated subquery keeps a row for an outer row without a match.
select id, (select count(*) from sales o where o.shop = s.shop) as peers,
    (select o.id from sales o where o.id < s.id order by o.id desc limit 1) as earlier,
    exists (select 1 from shops where shops.shop = s.shop) as known
from sales s order by id
----
id INTEGER | peers BIGINT | earlier INTEGER | known BOOLEAN
1 | 2 | NULL | true
2 | 2 | 1 | true
3 | 1 | 2 | false
4 | 0 | 3 | false

-- Nulls in `in`.
select id, shop in (select shop from shops) as listed, qty not in (2, 3) as unusual from sales order by id
----
id INTEGER | listed BOOLEAN | unusual BOOLEAN
1 | true | false
2 | true | NULL
3 | NULL | true
4 | NULL | true

-- Frames, ties and qualify.
select id, sum(qty) over (order by id) as running, lag(qty ignore nulls) over (order by id) as previous,
    count(*) over (order by sold_on range between interval 2 day preceding and current row) as recent
from sales qualify row_number() over (partition by shop order by id desc) = 1 order by id
----
id INTEGER | running HUGEINT | previous INTEGER | recent BIGINT
2 | 2 | 2 | 2
3 | 7 | 2 | 2
4 | 6 | 5 | 1

-- A cast that fails only in rows which nobody reads is no error.
select n from (select id, cast(body as integer) as n from (values (1, '7'), (2, 'soon')) t (id, body)) where id = 1
----
n INTEGER
7

select shop from sales except select shop from shops union all select 1 order by all
----
shop VARCHAR
1
mill

-- The month's end, and the clock.
select sold_on + interval 1 month as next_month, current_date - sold_on as age from sales where id = 1
----
next_month TIMESTAMP | age BIGINT
2026-02-28 00:00:00 | 59

-- Between rows, the first pair that differs decides, and a null is greatest.
select a, b, (a, b) > (1, 1) as gt, (a, b) >= (1, 1) as ge, (a, b) < (1, 1) as lt, (a, b) >= (1, null::int) as gn
from (values (0, null), (1, 0), (1, 1), (1, null), (2, 0), (null, 0)) t (a, b)
----
a INTEGER | b INTEGER | gt BOOLEAN | ge BOOLEAN | lt BOOLEAN | gn BOOLEAN
0 | NULL | false | false | true | false
1 | 0 | false | false | true | false
1 | 1 | false | true | false | false
1 | NULL | true | true | false | true
2 | 0 | true | true | false | true
NULL | 0 | true | true | false | true
