import { unitHash } from '../../server/domain/hash.ts';

const [WIDTH, HIDDEN, ALIGNMENT] = [64, 64, 32];
const TYPE = { u32: 4, i32: 5, f32: 6, string: 8, array: 9 };
const TOKEN_TYPE = { normal: 1, unknown: 2, control: 3, byte: 6 };

const bytes = (array: ArrayBufferView) => Buffer.from(array.buffer);
const u32 = (value: number) => bytes(Uint32Array.of(value));
const u64 = (value: number) => bytes(BigUint64Array.of(BigInt(value)));
const f32 = (value: number) => bytes(Float32Array.of(value));
const string = (text: string) => Buffer.concat([u64(Buffer.byteLength(text)), Buffer.from(text)]);
const ENCODE = { u32, i32: u32, f32, string };

function entry(key: string, type: keyof typeof ENCODE, value: any) {
  const encode: (value: any) => Buffer = ENCODE[type];
  const body = Array.isArray(value)
    ? [u32(TYPE.array), u32(TYPE[type]), u64(value.length), ...value.map(encode)]
    : [u32(TYPE[type]), encode(value)];
  return Buffer.concat([string(key), ...body]);
}

/**
 * A one-layer llama with random weights, in GGUF version 3, that reads one character at a time. It knows nothing. One
 * bias is set by hand: it favours the quotation mark, so that it closes a JSON string instead of rambling inside it.
 */
export function tinyGguf() {
  const vocabulary = [
    ['<unk>', TOKEN_TYPE.unknown],
    ['<s>', TOKEN_TYPE.control],
    ['</s>', TOKEN_TYPE.control],
    ...Array.from({ length: 256 }, (_, byte) => [
      `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`,
      TOKEN_TYPE.byte,
    ]),
    ...Array.from({ length: 94 }, (_, index) => [String.fromCharCode(33 + index), TOKEN_TYPE.normal]),
    ['▁', TOKEN_TYPE.normal],
  ];
  const quote = vocabulary.findIndex(([token]) => token === '"');
  const shapes = {
    token_embd: [WIDTH, vocabulary.length],
    output_norm: [WIDTH],
    output: [WIDTH, vocabulary.length],
    'blk.0.attn_norm': [WIDTH],
    'blk.0.attn_q': [WIDTH, WIDTH],
    'blk.0.attn_k': [WIDTH, WIDTH],
    'blk.0.attn_v': [WIDTH, WIDTH],
    'blk.0.attn_output': [WIDTH, WIDTH],
    'blk.0.ffn_norm': [WIDTH],
    'blk.0.ffn_gate': [WIDTH, HIDDEN],
    'blk.0.ffn_up': [WIDTH, HIDDEN],
    'blk.0.ffn_down': [HIDDEN, WIDTH],
  };
  function weight(name: string, index: number) {
    const biased = (name === 'token_embd' && index % WIDTH === 0) || (name === 'output' && index === quote * WIDTH);
    return biased || name.endsWith('norm') ? 1 : (unitHash(name, `${index}`) - 0.5) / 10;
  }

  const metadata = [
    entry('general.architecture', 'string', 'llama'),
    entry('general.file_type', 'u32', 0),
    entry('llama.context_length', 'u32', 8192),
    entry('llama.embedding_length', 'u32', WIDTH),
    entry('llama.feed_forward_length', 'u32', HIDDEN),
    entry('llama.block_count', 'u32', 1),
    entry('llama.attention.head_count', 'u32', 1),
    entry('llama.attention.head_count_kv', 'u32', 1),
    entry('llama.attention.layer_norm_rms_epsilon', 'f32', 1e-5),
    entry('tokenizer.ggml.model', 'string', 'llama'),
    entry(
      'tokenizer.ggml.tokens',
      'string',
      vocabulary.map(([token]) => token),
    ),
    entry(
      'tokenizer.ggml.scores',
      'f32',
      vocabulary.map(() => 0),
    ),
    entry(
      'tokenizer.ggml.token_type',
      'i32',
      vocabulary.map(([, type]) => type),
    ),
    entry('tokenizer.ggml.bos_token_id', 'u32', 1),
    entry('tokenizer.ggml.eos_token_id', 'u32', 2),
  ];
  const data: Buffer[] = [];
  const tensors = Object.entries(shapes).map(([name, shape]) => {
    const offset = Buffer.concat(data).length;
    data.push(bytes(Float32Array.from({ length: shape[0] * (shape[1] ?? 1) }, (_, index) => weight(name, index))));
    return Buffer.concat([string(`${name}.weight`), u32(shape.length), ...shape.map(u64), u32(0), u64(offset)]);
  });
  const head = Buffer.concat([
    Buffer.from('GGUF'),
    u32(3),
    u64(tensors.length),
    u64(metadata.length),
    ...metadata,
    ...tensors,
  ]);
  return Buffer.concat([head, Buffer.alloc((ALIGNMENT - (head.length % ALIGNMENT)) % ALIGNMENT), ...data]);
}
