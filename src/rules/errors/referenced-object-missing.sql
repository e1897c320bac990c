/*
title: A Secret, ConfigMap, key or other object that a component needs is missing
severity: warning
needs: [[ClusterOperator, Pod]]
gaps: failure_report_gaps
explains: [symptoms]
symptom_of: [$affects]
subject: $lead
group_by: [home, missing_kind, missing_name, missing_key]
related: [$reporter, $missing_kind/$home/$missing_name]
message: >-
  {{#if missing_key}}The key {{missing_key}} of {{#unless missing_name}}a mounted{{/unless}}{{/if}}
  {{missing_kind}} {{#if missing_name}}{{#if home}}{{home}}/{{/if}}{{missing_name}}{{/if}} does not exist
  {{#if setting}}, though {{setting}} names it{{/if}}. {{> reported-by}}
why: A pod does not start, and an operator does not go on, until everything that it refers to exists.
remedy: >-
  {{#if missing_key}}Add the key {{missing_key}} to the {{missing_kind}}
  {{else}}Create or restore {{missing_kind}} {{missing_name}} {{#if home}}in {{home}}{{/if}}{{/if}},
  or correct or remove the reference to it in {{or setting (pick source_kind operator="the operator's configuration" else=reporter)}}.
  {{#if operators}}{{#unless setting}}If the platform generates it, its operator makes it again once that runs and is Managed.
  {{/unless}}{{/if}}
  The step is retried by itself.
variants:
  serving-certificate:
    remedy: >-
      The service CA should issue this Secret for Service {{issued_for}}. Make sure that the pod in openshift-service-ca runs.
      It gives up after ten failures, so remove the Service's serving-cert-generation-error annotations to make it try again.
    commands:
      - oc get pods -n openshift-service-ca
      - >-
        oc annotate service {{issued_for}} -n {{home}} service.beta.openshift.io/serving-cert-generation-error-num-
        service.alpha.openshift.io/serving-cert-generation-error-num-
commands: ["{{> edit-setting}}", "oc get {{missing_kind}} -n {{home}}"]
evidence: [reported_by: reporter, message]
references:
  - https://github.com/openshift/openshift-docs/blob/main/modules/customize-certificates-add-service-serving.adoc
*/
FROM missing_objects
ORDER BY setting IS NULL, position;
