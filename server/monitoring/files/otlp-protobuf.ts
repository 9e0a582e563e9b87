import protobuf from 'protobufjs';
import { badInput } from '../../domain/errors.ts';

/** The fields that Banca reads, by their numbers in opentelemetry-proto's trace service, version 1. */
const { root } = protobuf.parse(`
  syntax = "proto3";
  message Request { repeated ResourceSpans resourceSpans = 1; }
  message ResourceSpans { Resource resource = 1; repeated ScopeSpans scopeSpans = 2; }
  message Resource { repeated KeyValue attributes = 1; }
  message ScopeSpans { repeated Span spans = 2; }
  message Span {
    bytes traceId = 1; bytes spanId = 2; bytes parentSpanId = 4; string name = 5;
    fixed64 startTimeUnixNano = 7; fixed64 endTimeUnixNano = 8;
    repeated KeyValue attributes = 9; repeated Event events = 11; Status status = 15;
  }
  message Event { string name = 2; repeated KeyValue attributes = 3; }
  message Status { string message = 2; int32 code = 3; }
  message KeyValue { string key = 1; AnyValue value = 2; }
  message AnyValue {
    oneof value {
      string stringValue = 1; bool boolValue = 2; int64 intValue = 3; double doubleValue = 4;
      Values arrayValue = 5; KeyValues kvlistValue = 6; bytes bytesValue = 7;
    }
  }
  message Values { repeated AnyValue values = 1; }
  message KeyValues { repeated KeyValue values = 1; }
  message Response { PartialSuccess partialSuccess = 1; }
  message PartialSuccess { int64 rejectedSpans = 1; string errorMessage = 2; }
`);
const [Request, Response] = [root.lookupType('Request'), root.lookupType('Response')];

/** An export request, as OTLP/JSON has it. */
export function decodeTraces(bytes: Uint8Array): object {
  try {
    return Request.toObject(Request.decode(bytes), { longs: String, bytes: String });
  } catch {
    throw badInput(
      'The body is not an OTLP export of traces in protobuf.',
      'O corpo não é uma exportação OTLP de traces em protobuf.',
    );
  }
}

export const encodeAnswer = (answer: object): Uint8Array =>
  Uint8Array.from(Response.encode(Response.fromObject(answer)).finish());
