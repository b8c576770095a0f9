# Hindi in Latin letters. docs/matching.md describes the format.
inflections:
- unless_word: true
  stems:
    '': ['on', o]
    a: [e, 'on', o]
    e: ['on', o]
    i: [iyon, iyo]
    u: [uon, uo]
# Curators often file romanised words under English, with which they are mixed.
mixes_with: [en]
# Frequent words of Hindi in Latin letters that other languages do not use.
marker_words: [aadmi, aage, aaj, aana, aane, aao, aap, aapka, aapke, aapki, aapko, aapne, aata, aate, aati, aaya,
  aaye, aayega, aayi, abhi, accha, acha, achha, achhi, achi, agar, aisa, aise, aisi, alag, andar, apka, apki, apko,
  apna, apne, apni, aur, aurat, aurate, aurato, baap, baar, baat, baccha, bacche, baccho, bahar, bahot, bahut, baki,
  banao, banaya, barbad, bata, batao, behen, bekar, bhagao, bhai, bhar, bharosa, bhejo, bhi, bhool, bhut, bilkul,
  bohot, bolke, bolna, bolne, bolo, bolta, bolte, chahe, chahiye, chaiye, chal, chalo, cheez, chuka, dekh, dekha,
  dekhi, dekhna, dekhne, dekho, dekhte, dena, denge, desh, deta, dete, dimag, diya, dost, dunga, duniya, ek, esko,
  galat, galti, gaye, gayi, ghar, gya, gye, gyi, haan, hai, hain, hamara, hamare, hamari, hame, hamein, hamesha,
  hamne, hoga, hogi, hoke, hona, honge, honi, hoon, hota, hote, hoti, hu, hua, hui, hum, hume, humko, humne, huye,
  idhar, inhe, inka, inke, inki, inko, inse, iska, iske, iski, isko, isliye, isme, itna, itne, itni, jab, jaega,
  jagah, jaha, jahan, jai, jaisa, jaise, jaisi, jaldi, jante, jao, jate, jaye, jayega, jayenge, jis, jitna, jyada,
  kaam, kab, kabhi, kaha, kahan, kahi, kahin, kaisa, kaise, kaisi, kar, kare, karega, karegi, karen, karenge, karke,
  karna, karne, karo, karoge, karta, karte, karti, karu, karunga, kaun, kehna, khane, kharab, khatam, khatm, khud,
  khush, kidhar, kis, kisi, kitna, kitne, kitni, kiya, koi, kr, krna, kro, krte, kuch, kuchh, kya, kyoki, kyon,
  kyonki, kyu, kyuki, kyun, kyunki, ladka, ladke, ladki, ladkiya, ladkiyo, lagao, lagta, lagte, lagti, leke, lekin,
  lena, lene, lenge, lete, liya, liye, logo, logon, magar, maine, matlab, mein, mera, meri, milega, milta, mujhe,
  mujhko, mujhse, nafrat, nahi, nahin, nai, nhi, nikalo, padega, pagal, paida, pasand, pata, pehle, pehli, phir,
  pyaar, pyar, raat, raha, rahe, rahega, rahenge, rahi, raho, rakh, rakha, rakhe, rakhna, rakho, reh, rehna, rehta,
  rehte, rha, rhe, rhi, saal, saare, saath, sab, sabhi, sabko, sabse, sach, sahi, sakega, sakta, sakte, sakti, samajh,
  samne, sarkar, sath, shadi, sharam, shuru, sirf, soch, tabhi, tarah, tera, tere, teri, tha, theek, thi, thoda,
  thodi, toh, tujhe, tujhse, tum, tumhara, tumhare, tumhari, tumhe, tumko, tumne, tumse, udhar, unhe, unhone, unka,
  unke, unki, unko, unse, upar, uska, uske, uski, usko, usme, uss, utna, waha, wahi, waise, wajah, wala, wale, wali,
  walo, wapas, woh, yaar, yaha, yahan, yahi, yeh, zaroor, zindagi, zyada]
