sources:
  - name: raw
    tables:
      - name: rides
        config:
          event_time: started_at
