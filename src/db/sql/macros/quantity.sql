-- A Kubernetes quantity (`250m`, `2Gi`, `3501e-3`) in billionths, the finest step it can have. NULL if malformed.
CREATE MACRO quantity_nanos(quantity) AS try(
  (rtrim(quantity, 'numkKMGTPEi')::DECIMAL(28, 9) * 1000000000)::HUGEINT
  * coalesce(
    MAP {
      'Ki': 2 ** 10, 'Mi': 2 ** 20, 'Gi': 2 ** 30, 'Ti': 2 ** 40, 'Pi': 2 ** 50, 'Ei': 2 ** 60,
      'k': 1e3, 'M': 1e6, 'G': 1e9, 'T': 1e12, 'P': 1e15, 'E': 1e18
    }[ltrim(quantity, '+-.0123456789')],
    1
  )::HUGEINT
  // CASE right(quantity, 1) WHEN 'm' THEN 1000 WHEN 'u' THEN 1000000 WHEN 'n' THEN 1000000000 ELSE 1 END
);

-- In whole thousandths, rounded up as the scheduler does for CPU.
CREATE MACRO quantity_milli(quantity) AS try_cast((quantity_nanos(quantity) + 999999) // 1000000 AS BIGINT);

-- In whole units, rounded up as the scheduler does for memory and everything else.
CREATE MACRO quantity_units(quantity) AS try_cast((quantity_nanos(quantity) + 999999999) // 1000000000 AS BIGINT);
