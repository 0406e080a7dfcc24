name: change_log
vars:
  versions: batch
  order_by: changed_at desc
