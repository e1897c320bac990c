-- One entry of `matchExpressions`.
CREATE TYPE label_requirement AS STRUCT(key VARCHAR, operator VARCHAR, "values" VARCHAR[]);

CREATE TYPE label_selector AS STRUCT(matchLabels MAP(VARCHAR, VARCHAR), matchExpressions label_requirement[]);

-- Whether a label's value, NULL when the label is absent, meets a requirement.
CREATE MACRO meets_requirement(label_value, requirement) AS coalesce(
  CASE requirement.operator
    WHEN 'In' THEN list_contains(requirement."values", label_value)
    WHEN 'NotIn' THEN list_contains(requirement."values", label_value) IS NOT TRUE
    WHEN 'Exists' THEN label_value IS NOT NULL
    WHEN 'DoesNotExist' THEN label_value IS NULL
    WHEN 'Gt' THEN try_cast(regexp_extract(label_value, '^[+-]?\d+$') AS BIGINT)
      > try_cast(regexp_extract(requirement."values"[1], '^[+-]?\d+$') AS BIGINT)
    WHEN 'Lt' THEN try_cast(regexp_extract(label_value, '^[+-]?\d+$') AS BIGINT)
      < try_cast(regexp_extract(requirement."values"[1], '^[+-]?\d+$') AS BIGINT)
  END,
  false
);

-- Whether the labels hold every pair of the map `wanted`. NULL wants nothing.
CREATE MACRO has_labels(labels, wanted) AS
  list_bool_and([labels[pair.key] IS NOT DISTINCT FROM pair.value FOR pair IN map_entries(wanted)]) IS NOT FALSE;

-- Whether the labels meet every one of a list of requirements.
CREATE MACRO meets_requirements(labels, requirements) AS
  list_bool_and([meets_requirement(labels[each.key], each) FOR each IN requirements]) IS NOT FALSE;

-- An empty selector matches everything, and a NULL one nothing.
CREATE MACRO matches_selector(labels, selector) AS
  selector IS NOT NULL
  AND has_labels(labels, selector.matchLabels)
  AND meets_requirements(labels, selector.matchExpressions);
