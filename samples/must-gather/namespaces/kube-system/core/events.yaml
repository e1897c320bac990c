apiVersion: v1
kind: EventList
items: []
